-- The notes of a game are added up at each change, and a library has far more moves than notes.
CREATE INDEX steps_with_notes ON steps (game) WHERE comment NOT NULL OR marks NOT NULL;
