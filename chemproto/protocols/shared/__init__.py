"""The prompts, tables and roles that several protocols use."""
