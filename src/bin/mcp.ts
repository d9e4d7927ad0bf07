import { serveTools } from '../hosts/conversation/tool-server.js';

serveTools();
