# Written by record.mjs from what commit f62e252 did. Do not edit.
entryPoints:
  programs:
    dist/bin/hook.js: true
    dist/bin/mcp.js: true
    dist/bin/ralph.js: true
  bin:
    ralph: dist/bin/ralph.js
  marketplace: ralph-wiggum
  claude:
    name: ralph-wiggum
    mcpServers:
      ralph:
        command: node
        args:
          - ${CLAUDE_PLUGIN_ROOT}/dist/bin/mcp.js
  codex:
    name: ralph-wiggum
    mcpServers:
      ralph:
        command: node
        args:
          - dist/bin/mcp.js
        cwd: .
  skills:
    ralph-tools: true
slashCommands:
  approve-action: true
  cancel-ralph: true
  help: true
  ralph-archive: true
  ralph-check: true
  ralph-configure: true
  ralph-delegate: true
  ralph-finish: true
  ralph-list: true
  ralph-loop: true
  ralph-pause: true
  ralph-plan: true
  ralph-pr: true
  ralph-report: true
  ralph-resume: true
  ralph-skip: true
  ralph-status: true
  ralph-steer: true
  ralph: true
commands:
  run:
    --max-iterations: value
    --completion-promise: value
    --no-completion-promise: switch
    --name: value
    --max-time: value
    --max-tokens: value
    --max-cost: value
    --stall: value
    --verify: value
    --no-verify: switch
    --verify-timeout: value
    --hidden-check: value
    --guard: value
    --protect: value
    --review: switch
    --reviewer: value
    --accept: value
    --plan: value
    --until-moved: value
    --task: value
    --no-task: switch
    --attempts: value
    --commit: switch
    --parallel: value
    --target: value
    --items-per-iteration: value
    --reflect-every: value
    --reflect-instructions: value
    --approve-each: switch
    --deliver: value
    --autofix: value
    --merge: value
    --max-wait: value
    --host: value
    --fallback: value
    --no-fallback: switch
    --allow: value
    --no-allow: switch
    --context: value
    --iteration-timeout: value
    --setup: value
    --no-setup: switch
    --prompt-file: value
    --minimize: value
    --maximize: value
    --preset: value
    --worktree: switch
    --force: switch
    --dry-run: switch
    --detach: switch
    --json: switch
    --help: switch
  resume:
    --max-iterations: value
    --completion-promise: value
    --no-completion-promise: switch
    --name: value
    --max-time: value
    --max-tokens: value
    --max-cost: value
    --stall: value
    --verify: value
    --no-verify: switch
    --verify-timeout: value
    --hidden-check: value
    --guard: value
    --protect: value
    --review: switch
    --reviewer: value
    --accept: value
    --plan: value
    --until-moved: value
    --task: value
    --no-task: switch
    --attempts: value
    --commit: switch
    --parallel: value
    --target: value
    --items-per-iteration: value
    --reflect-every: value
    --reflect-instructions: value
    --approve-each: switch
    --deliver: value
    --autofix: value
    --merge: value
    --max-wait: value
    --host: value
    --fallback: value
    --no-fallback: switch
    --allow: value
    --no-allow: switch
    --context: value
    --iteration-timeout: value
    --setup: value
    --no-setup: switch
    --force: switch
    --detach: switch
    --json: switch
    --help: switch
  plan:
    --name: value
    --prompt-file: value
    --max-iterations: value
    --max-time: value
    --max-tokens: value
    --max-cost: value
    --host: value
    --iteration-timeout: value
    --force: switch
    --json: switch
    --help: switch
  status:
    --json: switch
    --help: switch
  list:
    --all: switch
    --json: switch
    --help: switch
  statusline:
    --help: switch
  pause:
    --force: switch
    --help: switch
  cancel:
    --force: switch
    --purge: switch
    --help: switch
  steer:
    --force: switch
    --help: switch
  skip:
    --force: switch
    --help: switch
  approve:
    --help: switch
  reject:
    --help: switch
  finish:
    --force: switch
    --help: switch
  archive:
    --force: switch
    --help: switch
  configure:
    --verify: value
    --no-verify: switch
    --help: switch
  log:
    --json: switch
    --follow: switch
    --help: switch
  diff:
    --task: value
    --no-task: switch
    --help: switch
  rewind:
    --task: value
    --no-task: switch
    --dry-run: switch
    --help: switch
  land:
    --verify: value
    --no-verify: switch
    --verify-timeout: value
    --help: switch
  prune:
    --dry-run: switch
    --help: switch
  report:
    --out: value
    --help: switch
  watch:
    --help: switch
  doctor:
    --host: value
    --help: switch
tools:
  ralph_start:
    required:
      - name
      - taskContent
    parameters:
      name:
        type: string
      maxIterations:
        type: integer
      itemsPerIteration:
        type: integer
      reflectEvery:
        type: integer
      reflectInstructions:
        type: string
      force:
        type: boolean
      taskContent:
        type: string
  ralph_done:
    required: []
    parameters:
      note:
        type: string
  ralph_status:
    required: []
    parameters:
      name:
        type: string
  ralph_list:
    required: []
    parameters:
      all:
        type: boolean
  ralph_resume:
    required: []
    parameters:
      maxIterations:
        type: integer
      maxTime:
        type: string
      maxTokens:
        type: integer
      name:
        type: string
  ralph_stop:
    required: []
    parameters:
      name:
        type: string
  ralph_cancel:
    required: []
    parameters:
      name:
        type: string
  ralph_archive:
    required: []
    parameters:
      name:
        type: string
  ralph_set_gates:
    required: []
    parameters:
      review:
        type: boolean
      accept:
        type: array
      verify:
        type: array
      protect:
        type: array
      approveEach:
        type: boolean
      deliver:
        type: string
        choices:
          edit-only: true
          draft-pr: true
          pr: true
      autofix:
        type: string
        choices:
          none: true
          ci: true
          comment: true
      merge:
        type: string
        choices:
          never: true
          auto: true
          approved: true
      maxIterations:
        type: integer
      maxTime:
        type: string
      maxTokens:
        type: integer
json:
  status:
    id: string
    name: string
    status: string
    reason: string
    iteration: number
    max_iterations: number
    session_id: string
    started_at: string
    detail: string
    archived: boolean
    folder: string
    prompt: string
    completion_promise: string
    host: string
    elapsed_ms: number
    tokens: number
    cost: number
    plan:
      done: number
      total: number
    tasks:
      arrayOf:
        id: string
        title: string
        needs:
          arrayOf: {}
        status: string
        note: string
        iterations: number
        tokens: number
        cost: number
        commit: null
    score: null
    gates:
      arrayOf:
        gate: string
        result: string
        detail: string
        content: string
    proof: string
    examined:
      arrayOf: string
    findings:
      arrayOf: {}
    finding_details:
      arrayOf: {}
    approval: null
    pull_request: null
  list:
    arrayOf:
      id: string
      name: string
      status: string
      reason: string
      iteration: number
      max_iterations: number
      session_id: string
      started_at: string
      detail: string
      archived: boolean
      folder: string
      prompt: string
      completion_promise: string
      host: string
      elapsed_ms: number
      tokens: number
      cost: number
      plan:
        done: number
        total: number
      tasks:
        arrayOf:
          id: string
          title: string
          needs:
            arrayOf: {}
          status: string
          note: string
          iterations: number
          tokens: number
          cost: number
          commit: null
      score: null
      gates:
        arrayOf:
          gate: string
          result: string
          detail: string
          content: string
      proof: string
      examined:
        arrayOf: string
      findings:
        arrayOf: {}
      finding_details:
        arrayOf: {}
      approval: null
      pull_request: null
  log:
    arrayOf:
      iteration: number
      ended_at: string
      agent: string
      ms: number
      tokens: number
      cost: number
      files:
        arrayOf:
          path: string
          added: number
          removed: number
      gates:
        arrayOf:
          gate: string
          result: string
          detail: string
          content: string
      words: string
  events:
    start:
      type: string
      at: string
      id: string
      name: string
      status: string
      reason: null
      iteration: number
      max_iterations: number
      session_id: string
      started_at: string
      detail: string
      archived: boolean
      folder: string
      prompt: string
      completion_promise: string
      host: string
      elapsed_ms: number
      tokens: number
      cost: number
      plan: null
      tasks:
        arrayOf:
          id: string
          title: string
          needs:
            arrayOf: {}
          status: string
          note: string
          iterations: number
          tokens: number
          cost: number
          commit: null
      score: null
      gates:
        arrayOf: {}
      proof: null
      examined:
        arrayOf: {}
      findings:
        arrayOf: {}
      finding_details:
        arrayOf: {}
      approval: null
      pull_request: null
      text: string
    iteration_start:
      type: string
      at: string
      id: string
      iteration: number
      task: string
      tokens: number
      cost: number
    action:
      type: string
      at: string
      id: string
      text: string
    iteration_end:
      type: string
      at: string
      id: string
      iteration: number
      task: string
      tokens: number
      cost: number
      words: string
      plan:
        done: number
        total: number
    gate:
      type: string
      at: string
      id: string
      gate: string
      result: string
      detail: string
      content: string
      log: string
    end:
      type: string
      at: string
      id: string
      name: string
      status: string
      reason: string
      iteration: number
      max_iterations: number
      session_id: string
      started_at: string
      detail: string
      archived: boolean
      folder: string
      prompt: string
      completion_promise: string
      host: string
      elapsed_ms: number
      tokens: number
      cost: number
      plan:
        done: number
        total: number
      tasks:
        arrayOf:
          id: string
          title: string
          needs:
            arrayOf: {}
          status: string
          note: string
          iterations: number
          tokens: number
          cost: number
          commit: null
      score: null
      gates:
        arrayOf:
          gate: string
          result: string
          detail: string
          content: string
      proof: string
      examined:
        arrayOf: string
      findings:
        arrayOf: {}
      finding_details:
        arrayOf: {}
      approval: null
      pull_request: null
exitCodes:
  completed: 0
  failed: 1
  cancelled: 1
  paused: 3
  statusOfPaused: 0
  cancel: 0
  unknownLoop: 2
  badValue: 2
  unknownCommand: 2
  version: 0
