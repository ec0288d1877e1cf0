"""Drawing and prompts, for local games and joined tables alike."""
