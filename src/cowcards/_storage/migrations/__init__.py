"""Alembic migrations. Each file in `versions` is frozen once released."""
