"""A Sopel plugin. Limnoria comes with such a command."""

from sopel import plugin


@plugin.command("echo")
def echo(bot, trigger):
    bot.say(trigger.group(2))
