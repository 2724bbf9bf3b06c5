#!/usr/bin/env python3
"""Django's commands, on the same database as ./run."""

from meatlocker.manage import main

if __name__ == "__main__":
    main()
