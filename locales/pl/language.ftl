# Translated by a model, and not checked by a native speaker.

language-name = Polski
language-discord-locales = pl
