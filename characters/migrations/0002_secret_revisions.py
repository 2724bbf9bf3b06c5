from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="creature",
            name="owner_revision",
            field=models.BigIntegerField(db_default=0, help_text="Moves instead if only its player and GMs can tell"),
        ),
        migrations.AddField(
            model_name="creature",
            name="gm_revision",
            field=models.BigIntegerField(db_default=0, help_text="Moves instead if only GMs can tell"),
        ),
    ]
