version: v2
plugins:
  - local: protoc-gen-ts_proto
    out: libs/contracts/src/generated
    strategy: all
    opt:
      - outputServices=grpc-js
      - outputClientImpl=false
      - outputJsonMethods=false
      - outputPartialMethods=false
      - enumsAsLiterals=true
      - stringEnums=true
      - removeEnumPrefix=true
      - unrecognizedEnum=false
      - importSuffix=.ts
      - env=node
