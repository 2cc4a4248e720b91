# Translated by a model, and not checked by a native speaker.

language-name = Deutsch
language-discord-locales = de
