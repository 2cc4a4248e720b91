-- The language of the person's Discord when they last used the bot, such as 'pt-BR'. A DM that is sent later is
-- written in it.
ALTER TABLE people ADD locale text;
