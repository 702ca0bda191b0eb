FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[metrics]" \
    && useradd --uid 10001 --no-create-home schimmel \
    && install -d -o schimmel -m 700 /data

USER schimmel
WORKDIR /data
ENV SCHIMMEL_DATABASE=/data/schimmel.db
VOLUME /data
ENTRYPOINT ["schimmel"]
CMD ["run"]
