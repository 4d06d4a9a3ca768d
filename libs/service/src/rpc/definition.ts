/** A service of unary methods, as ts-proto generates it. */
export type RpcDefinition = Readonly<Record<string, RpcMethod>>;

export interface RpcMethod<Request = unknown, Response = unknown> {
  readonly path: string;
  readonly requestStream: false;
  readonly responseStream: false;
  requestSerialize(this: void, value: Request): Buffer;
  requestDeserialize(this: void, bytes: Buffer): Request;
  responseSerialize(this: void, value: Response): Buffer;
  responseDeserialize(this: void, bytes: Buffer): Response;
}

export type RequestOf<Method extends RpcMethod> = ReturnType<Method['requestDeserialize']>;
export type ResponseOf<Method extends RpcMethod> = ReturnType<Method['responseDeserialize']>;

/** The trailer that carries a Fault's code, so that the caller can throw the same Fault. */
export const faultTrailer = 'answergraph-fault';

export const channelOptions = {
  'grpc.enable_channelz': 0,
  'grpc.max_receive_message_length': 64 * 2 ** 20,
} as const;
