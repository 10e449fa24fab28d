"""Tells what a siege adds to a step: stones that fly, walls that fall and cards that are played."""
