import createEngine, { type Engine } from '#engine';
import { messageOf } from '../errors.ts';
import { type Reply, type Request, transferablesOf } from './messages.ts';
import { type FilesFactory, Service } from './service.ts';

/** Returns the handler of a worker's messages. */
export function serve(
  post: (reply: Reply, transfer: ArrayBuffer[]) => void,
  openFiles: FilesFactory,
  prepare?: (engine: Engine) => void,
): (request: Request) => void {
  let engine: Engine | undefined;
  let service: Service;

  async function start(module: WebAssembly.Module): Promise<void> {
    engine = await new Promise<Engine>((resolve, reject) => {
      createEngine({
        instantiateWasm: (imports, done) => WebAssembly.instantiate(module, imports).then(done).catch(reject),
      }).then(resolve, reject);
    });
    prepare?.(engine);
    service = new Service(engine, openFiles);
  }

  function answer(result: unknown): void {
    post({ result }, transferablesOf(result));
  }

  function crash(error: unknown): void {
    const thrownByCpp = Object.prototype.toString.call(error) === '[object WebAssembly.Exception]';
    post({ crash: thrownByCpp && engine ? engine.getExceptionMessage(error).join(': ') : messageOf(error) }, []);
  }

  return (request) => {
    if ('module' in request) {
      start(request.module).then(answer, crash);
      return;
    }
    try {
      answer(Reflect.apply(service[request.method], service, request.args));
    } catch (error) {
      crash(error);
    }
  };
}
