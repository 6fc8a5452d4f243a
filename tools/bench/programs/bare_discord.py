"""The least that a discord.py bot can do: `bare_discord.py ADDRESS`."""

import sys

import discord
import yarl

discord.http.Route.BASE = f"http://{sys.argv[1]}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{sys.argv[1]}")
client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
tree = discord.app_commands.CommandTree(client)


class Again(discord.ui.View):
    @discord.ui.button(label="Again", custom_id="again")
    async def again(self, interaction, button):
        await interaction.response.edit_message(content="Again.")


@tree.command()
async def help(interaction: discord.Interaction):
    await interaction.response.send_message("Help.")


@tree.command()
async def button(interaction: discord.Interaction):
    await interaction.response.send_message("Press it.", view=Again(timeout=None))


client.setup_hook = tree.sync
client.run("loopback", log_handler=None)
