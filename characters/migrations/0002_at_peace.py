from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="creature",
            name="at_peace",
            field=models.BooleanField(db_default=False, help_text="Rounds and turns pass it by"),
        ),
    ]
