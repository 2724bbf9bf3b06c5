from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_table_link"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="stage_revision",
            field=models.BigIntegerField(db_default=0, help_text="Moves with props, and who is in the spotlight"),
        ),
    ]
