# Translated by a model, and not checked by a native speaker.

language-name = Español
language-discord-locales = es-ES es-419
