# Translated by a model, and not checked by a native speaker.

language-name = Nederlands
language-discord-locales = nl
