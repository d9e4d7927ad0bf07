import { serveTools } from '../mcp/server.js';

serveTools();
