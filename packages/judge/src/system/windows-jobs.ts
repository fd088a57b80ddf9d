// Windows has no process groups, and cannot find a process whose parent has ended. It has job objects instead, which
// Node.js gives no way to make.
import koffi from "koffi";

const kernel = koffi.load("kernel32.dll");
const createJob = kernel.func("void * __stdcall CreateJobObjectW(void *attributes, void *name)");
const setJobLimits = kernel.func("int __stdcall SetInformationJobObject(void *job, int kind, void *limits, int size)");
const openProcess = kernel.func("void * __stdcall OpenProcess(int access, int isInherited, int pid)");
const addToJob = kernel.func("int __stdcall AssignProcessToJobObject(void *job, void *process)");
const closeHandle = kernel.func("int __stdcall CloseHandle(void *handle)");

/** PROCESS_SET_QUOTA and PROCESS_TERMINATE. */
const ACCESS = 0x101;
const EXTENDED_LIMITS = 9;
/** A 64-bit JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with only the flag JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE. */
const KILL_ON_CLOSE = Uint32Array.from({ length: 36 }, (_, index) => (index === 4 ? 0x2000 : 0));

/** Each job's handle, by the id of its first process. */
const jobs = new Map<number, unknown>();

/** Puts a process in a new job, which all that it starts will join. */
export function openJob(leader: number): void {
  const [job, handle] = [createJob(null, null), openProcess(ACCESS, 0, leader)];
  setJobLimits(job, EXTENDED_LIMITS, KILL_ON_CLOSE, KILL_ON_CLOSE.byteLength);
  addToJob(job, handle);
  closeHandle(handle);
  jobs.set(leader, job);
}

/** Kills all that is in a job. Windows does the same when our own process ends, however it does. */
export function closeJob(leader: number): void {
  if (jobs.has(leader)) closeHandle(jobs.get(leader));
  jobs.delete(leader);
}
