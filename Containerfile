# Run scripts/package first. BASE must be the release that the package was built on.
ARG BASE=docker.io/library/debian:12-slim
FROM $BASE
COPY build/kritzel_*.deb /tmp/
RUN apt-get update \
 && apt-get install -y --no-install-recommends /tmp/kritzel_*.deb \
 && rm -rf /tmp/kritzel_*.deb /var/lib/apt/lists/*
USER kritzel
ENV KRITZEL_DATA=/var/lib/kritzel/kritzel.db
VOLUME /var/lib/kritzel
EXPOSE 8080
ENTRYPOINT ["kritzel"]
CMD ["serve"]
