"""What the other packages of cowcards need from this one. It is not public, and may change."""

from cowcards.records._record import LONGEST_NAME as LONGEST_NAME
