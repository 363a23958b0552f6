"""The database: SQLAlchemy Core under Alembic, on SQLite or PostgreSQL."""
