import type { ProcessHost } from "../../hosts/process-host";
import type { CopyPlan } from "../../system/copy-plan";
import type { PrivateCopy } from "../../system/private-copy";
import { Pool } from "./pool";

/** A host, and the private copy in which it runs. */
export interface HostInCopy {
  readonly host: ProcessHost;
  readonly copy: PrivateCopy;
}

/** A host takes two or three times as long to start as the program does. So it stops paying if more runs than these end it. */
const ENDINGS = { atFirst: 1, share: 1 / 3 };

/** A program's hosts of one kind. */
export class HostPool {
  private readonly pool: Pool<HostInCopy>;
  private uses = 0;
  private endings = 0;

  constructor(create: () => HostInCopy) {
    this.pool = new Pool(create);
  }

  /** Whether these hosts are quicker than new processes. They are not if most runs end them, as by leaving a thread. */
  get pays(): boolean {
    return this.endings <= ENDINGS.atFirst + ENDINGS.share * this.uses;
  }

  /** Lends out a host, once its copy is as the plan says. */
  use<Result>(plan: CopyPlan, input: string | undefined, work: (lent: HostInCopy) => Promise<Result>): Promise<Result> {
    return this.pool.use(async (lent) => {
      lent.copy.plan = plan;
      await restore(lent, input);
      const result = await work(lent);
      this.uses++;
      if (lent.host.hasExited) this.endings++;
      return result;
    });
  }
}

async function restore({ host, copy }: HostInCopy, input: string | undefined): Promise<void> {
  if (copy.job.sandbox) {
    if (copy.isIntact()) return;
    // While a process in the sandbox lives, it could put a link where we are about to write.
    await host.stop();
  }
  try {
    copy.restore(input);
  } catch {
    // On Windows, a file that the program has left open cannot be removed.
    await host.stop();
    copy.restore(input);
  }
}
