# In a clone:
#   docker build -f docs/deploy/Dockerfile -t flamewar .
#   docker run -d --restart unless-stopped -v flamewar:/data -e DISCORD_TOKEN flamewar
# The database, and config.toml if you want one, are in /data.
FROM python:3.11-slim
COPY pyproject.toml README.md LICENSE /src/
COPY adapters /src/adapters
COPY bot /src/bot
COPY games /src/games
COPY storage /src/storage
RUN pip install --no-cache-dir /src
COPY docs/deploy/entrypoint.sh /
RUN useradd --system flamewar && install -d -o flamewar -m 700 /data
USER flamewar
WORKDIR /data
VOLUME /data
ENTRYPOINT ["sh", "/entrypoint.sh"]
CMD ["run"]
