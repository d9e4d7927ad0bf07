// All that differs between operating systems. No other file asks which one it is running on.
import { linux } from './platform/linux.js';
import { macos, unix } from './platform/unix.js';
import { windows } from './platform/windows.js';

export interface ProcessStatus {
  isZombie: boolean;
  /** When it started, in digits that mean something only to this machine. */
  born: string;
}

export interface ProcessEntry {
  pid: number;
  parent: number;
}

export interface Platform {
  /** A child can lead a process group, and can be interrupted without being killed. */
  hasProcessGroups: boolean;
  /** Files have an executable bit. */
  hasFileModes: boolean;
  /** A shell that is given one command becomes that command, so a hook's parent is its host. */
  shellReplacesItself: boolean;
  /** The shell reads a command past its first line break. */
  shellReadsLines: boolean;
  /** Claude Code may run commands with its PowerShell tool, which has permission rules of its own. */
  hasPowerShellTool: boolean;
  /** Codex can write nothing until its sandbox has been set up. */
  codexSandboxNeedsSetup: boolean;
  /** The system looks for a bare program name in the working folder before it looks on the PATH. */
  searchesWorkingFolder: boolean;
  /** A file that is opened for appending cannot be truncated or sought in, which some programs do to their output. */
  limitsAppendHandles: boolean;
  /** Errors of a rename that last only while another program has the file open. */
  busyFileCodes: string[];

  /** Nothing, if the process is gone or the system does not tell. */
  statusOf(pid: number): ProcessStatus | undefined;
  listProcesses(): ProcessEntry[];
  /** The processes that were started with this variable in their environment. None of them is older than `born`. */
  processesWith(variable: string, born?: string): number[];
  /** Kills a process and, as far as one call to the system reaches, what it started. */
  kill(pid: number): void;
  /** Milliseconds on a clock that all processes share and that stands still while the machine sleeps. */
  awakeClock(): number;
  /** The files that a program's name may stand for, in the order to try them. */
  programFiles(name: string, cwd: string): string[];
  /** One argument, as a person would type it in this system's shell. */
  quote(argument: string): string;
  /** The program and arguments that show a desktop notification, if there are any. */
  notifyCommand(title: string, text: string): string[];
  /** The program and arguments, if there are any, that keep the machine awake while `during` runs, or until their input closes. */
  keepAwakeCommand(during?: string[]): string[];
}

const PLATFORMS: Partial<Record<NodeJS.Platform, Platform>> = { linux, darwin: macos, win32: windows };

export const platform: Platform = PLATFORMS[process.platform] ?? unix;
