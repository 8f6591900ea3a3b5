import { keep, kept } from '../kept.js';
import { startPage } from '../page.js';
import { httpConnection } from './connection.js';

const client = startPage({
  connection: httpConnection(new URLSearchParams(location.search).get('token') ?? ''),
  fontUrl: (name) => `/fonts/${name}.woff2`,
});

// A game that another phone starts must not take this one's place unannounced.
let shown = client.snapshot?.moments.game;
client.listen(() => {
  const { moments, news, previous } = client.snapshot ?? {};
  const before = shown;
  shown = moments?.game;
  if (before === undefined || before === shown || news === undefined || client.isOwnChange) return;
  const canAnswer = previous?.saved && previous.moment === before;
  client.tell(canAnswer ? `${news} To say how it was, open the Menu.` : news);
});

// A freed seat's hand is open to anybody, so a phone that slept through that is told when it wakes.
let announced = kept<string>('announced');
client.listen(() => {
  const announcement = client.snapshot?.announcement;
  if (announcement === undefined || announcement.id === announced) return;
  announced = announcement.id;
  keep('announced', announced);
  client.tell(announcement.say);
});
