"""`npc bench`: how soon a character answers, beside an ordinary integration."""
