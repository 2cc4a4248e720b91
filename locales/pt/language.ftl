# Translated by a model, and not checked by a native speaker.

language-name = Português (Brasil)
language-discord-locales = pt-BR
