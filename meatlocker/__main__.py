from meatlocker.cli import main

main()
