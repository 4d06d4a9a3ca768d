# One image for every service: the argument chooses which, as in `serve document-qa`.
ARG NODE_IMAGE=node:24.24.0-bookworm-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /src
COPY . .
# An npm that knows no `allowScripts` would let ONNX Runtime download its GPU libraries.
RUN ONNXRUNTIME_NODE_INSTALL=skip npm ci --loglevel=error && npm run dist

# The models go into the image, so that a start never depends on the hub. Only their compiled form is needed.
ARG HF_ENDPOINT=https://huggingface.co
ARG MODELS_PULL_FLAGS=""
RUN node bin/answergraph.js models pull --cache /models ${MODELS_PULL_FLAGS} && rm -rf /models/downloads/*/*/

FROM ${NODE_IMAGE}
COPY --from=build /models /models
COPY --from=build /src/package.json /src/LICENSE /app/
COPY --from=build /src/bin /app/bin
COPY --from=build /src/dist /app/dist
RUN ln -s /app/bin/answergraph.js /usr/local/bin/answergraph && install -d -o 1000 -g 1000 /data
ENV ANSWERGRAPH_HOST=0.0.0.0 ANSWERGRAPH_DATA=/data ANSWERGRAPH_MODEL_CACHE=/models
USER 1000:1000
WORKDIR /data
EXPOSE 4000
ENTRYPOINT ["answergraph"]
CMD ["serve"]
