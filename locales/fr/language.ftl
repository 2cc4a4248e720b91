# Translated by a model, and not checked by a native speaker.

language-name = Français
language-discord-locales = fr
