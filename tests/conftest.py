pytest_plugins = ["tests.harness.django", "tests.harness.browser", "tests.cast"]
