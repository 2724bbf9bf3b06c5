from rules.core.demo import GM, Script, step

JIB, KELP, PEARL, REEF = "Jib Saltwing", "Kelp Ninefathom", "Pearl Fairwind", "Reef Tarfoot"

SCRIPT = Script(
    "The Wreck of the Second Helping",
    [
        step(GM, None, "start_session"),
        step(1, JIB, "create"),
        step(1, JIB, "finish", class_="knave", folk="Chirkin", ranks={"nimble": 2, "flair": 1}),
        *(step(1, JIB, "add_item", catalogue=key, equipped=True) for key in ("rapier", "leather_armour", "pouch")),
        step(1, JIB, "add_item", name="Echo sight", kind="power", stat="focus"),
        step(1, JIB, "add_item", catalogue="scroll_of_flame", place="magic"),
        step(1, JIB, "add_item", catalogue="healing_potion", quantity=2, place="Pouch"),
        *(step(1, JIB, "add_item", catalogue=key) for key in ("tent", "rations", "rope", "lantern", "key")),
        step(1, JIB, "gain_coins", amount=140, reason="The purser's strongbox"),
        step(2, KELP, "create"),
        step(2, KELP, "finish", class_="warrior", folk="Walrus folk", folk_die=12, ranks={"brawn": 2, "hearty": 1}),
        *(step(2, KELP, "add_item", catalogue=key, equipped=True) for key in ("harpoon", "mail", "shield", "mule")),
        step(2, KELP, "add_item", name="Ship's bell", slots=5, value=120, place="Mule"),
        step(3, PEARL, "create"),
        step(3, PEARL, "finish", class_="mage", folk="Otter folk", folk_die=4, ranks={"reasoning": 2, "focus": 1}),
        *(step(3, PEARL, "add_item", catalogue=key, equipped=True) for key in ("components", "spark", "brine_lash")),
        step(3, REEF, "quick"),
        step(1, JIB, "level_up", 3, swap="to_magic"),
        step(1, JIB, "raise_rank", stat="hearty"),
        step(GM, None, "drop_hoard", name="The galley", coins=62, items="Pearl ladle (worth 40)\n2 daggers"),
        step(GM, None, "end_session", split=["The galley"], among=[JIB, KELP, PEARL], days=3, activity="adventure"),
        step(GM, None, "start_session"),
        *(step(member, name, "start_turn") for member, name in ((1, JIB), (2, KELP), (3, PEARL))),
        step(2, KELP, "trick", 20, 3, 2, 1, 10, 4, 2, 3, stat="brawn", item="Harpoon", size="large"),
        step(3, PEARL, "trick", 1, 2, 4, 5, 4, stat="reasoning", item="Brine lash"),
        step(GM, JIB, "damage", amount=10, cause="a giant crab"),
        step(GM, JIB, "damage", amount=2, cause="the other claw"),
        step(1, JIB, "choose", option="Lantern"),
        step(1, JIB, "move", 12, 3, 1, squares=4),
    ],
)
