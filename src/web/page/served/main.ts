import { startPage } from '../page.js';
import { httpConnection } from './connection.js';

startPage({
  connection: httpConnection(new URLSearchParams(location.search).get('token') ?? ''),
  fontUrl: (name) => `/fonts/${name}.woff2`,
});
