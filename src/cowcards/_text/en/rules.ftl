rules-nutshell = In a nutshell
rules-tips = Tips
rules-house = House rules
rules-found = { $count } found, best first
rules-none-found = Nothing found. Try other words.
rules-at-this-table = At this table: { $rule }
rules-house-other = A table may choose instead: { $rule }
rules-house-usual = Usually: { $rule }
