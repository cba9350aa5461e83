# podman build -t kritzel .    or    docker build -t kritzel -f Containerfile .
ARG BASE=docker.io/library/debian:12-slim

FROM $BASE AS build
WORKDIR /src
# The tools are a layer of their own, which outlasts a change of the sources.
COPY scripts/lib/setup.sh scripts/lib/
RUN bash -c 'source scripts/lib/setup.sh && want_package_tools && install_missing'
COPY . .
RUN scripts/package

FROM $BASE
COPY --from=build /src/build/kritzel_*.deb /tmp/
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /tmp/kritzel_*.deb \
 && rm -rf /tmp/kritzel_*.deb /var/lib/apt/lists/*
USER kritzel
ENV KRITZEL_DATA=/var/lib/kritzel/kritzel.db
VOLUME /var/lib/kritzel
EXPOSE 8080
ENTRYPOINT ["kritzel"]
CMD ["serve"]
