import uuid

import django.contrib.postgres.fields
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Creature",
            fields=[
                ("number", models.BigAutoField(primary_key=True, serialize=False)),
                ("id", models.UUIDField(unique=True)),
                ("kind", models.CharField(max_length=10)),
                ("name", models.TextField()),
                ("name_key", models.TextField(help_text="Casefolded by Python, whatever the database's locale")),
                ("status", models.CharField(max_length=10)),
                ("sheet", models.JSONField(help_text="The rest, as the game's model has it")),
                ("format", models.SmallIntegerField(db_default=1)),
                ("revision", models.BigIntegerField(help_text="Moves when this or another of its household changes")),
                (
                    "owner_revision",
                    models.BigIntegerField(db_default=0, help_text="Moves instead if only its player and GMs can tell"),
                ),
                ("gm_revision", models.BigIntegerField(db_default=0, help_text="Moves instead if only GMs can tell")),
                (
                    "last_choices",
                    models.JSONField(db_default={}, help_text="Each roll's last params; no part of any undo"),
                ),
                (
                    "spotlight",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.UUIDField(),
                        help_text="Whom a live moment of theirs involves",
                        null=True,
                        size=None,
                    ),
                ),
                (
                    "is_steward",
                    models.BooleanField(db_default=False, help_text="Its player may act for everyone's followers"),
                ),
                ("deleted_at", models.DateTimeField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="creatures",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "employer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="followers",
                        to="characters.creature",
                        to_field="id",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="characters",
                        to="campaigns.member",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notes",
            fields=[
                (
                    "creature",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="notes",
                        serialize=False,
                        to="characters.creature",
                        to_field="id",
                    ),
                ),
                ("text", models.TextField()),
                ("version", models.IntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Portrait",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("image", models.BinaryField()),
                ("campaign", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="campaigns.campaign")),
            ],
        ),
        migrations.AddField(
            model_name="creature",
            name="portrait",
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, to="characters.portrait"),
        ),
        migrations.CreateModel(
            name="Injury",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.IntegerField()),
                ("kind", models.TextField()),
                ("permanent", models.BooleanField()),
                ("cause", models.TextField()),
                ("day", models.IntegerField()),
                ("days_left", models.IntegerField(null=True)),
                ("healed_on", models.IntegerField(null=True)),
                (
                    "creature",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="injuries",
                        to="characters.creature",
                        to_field="id",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("permanent", False), ("days_left", None), _connector="OR"),
                        name="permanent_is_for_ever",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("dropped", models.BooleanField(help_text="On the ground, where its holder left it")),
                ("position", models.IntegerField()),
                ("name", models.TextField()),
                ("quantity", models.IntegerField()),
                ("fields", models.JSONField(help_text="The rest, as the game's model has it")),
                (
                    "holder",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="items",
                        to="characters.creature",
                        to_field="id",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("quantity__gt", 0)), name="at_least_one_of_an_item")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="creature",
            index=models.Index(fields=["campaign", "name_key"], name="creatures_by_name"),
        ),
        migrations.AddIndex(
            model_name="creature",
            index=models.Index(
                condition=models.Q(("spotlight__isnull", False)), fields=["campaign"], name="in_the_spotlight"
            ),
        ),
        migrations.AddIndex(
            model_name="creature",
            index=models.Index(condition=models.Q(("is_steward", True)), fields=["player"], name="stewards"),
        ),
        migrations.AddConstraint(
            model_name="creature",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("employer__isnull", False), ("kind", "follower")),
                    models.Q(models.Q(("kind", "follower"), _negated=True), ("employer", None)),
                    _connector="OR",
                ),
                name="only_followers_are_employed",
            ),
        ),
    ]
