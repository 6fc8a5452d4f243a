"""What outlasts a table: ratings, house rules, bans, and what people have saved."""
