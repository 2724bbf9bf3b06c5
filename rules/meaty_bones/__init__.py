"""Meaty Bones, by Emily Armstrong."""
