import { showProblem } from './dom.js';
import { bookingScreen } from './screens/booking.js';
import { bookingsScreen } from './screens/bookings.js';
import { programmeScreen } from './screens/programme.js';
import { seatsScreen } from './screens/seats.js';
import { signInScreen } from './screens/sign-in.js';

const screens = [
  [/^#\/showings\/(\d+)$/, seatsScreen],
  [/^#\/bookings\/(\w+)$/, bookingScreen],
  [/^#\/bookings$/, bookingsScreen],
  [/^/, programmeScreen],
];

/** Each screen draws into a root of its own, which leaves the document when the customer moves on. */
async function navigate() {
  const root = document.createElement('section');
  document.querySelector('main').replaceChildren(root);
  showProblem();
  if (!localStorage.token) return signInScreen(root, navigate);
  const [pattern, screen] = screens.find(([pattern]) => pattern.test(location.hash));
  try {
    await screen(root, pattern.exec(location.hash)[1]);
  } catch (error) {
    if (error.status === 401) signInScreen(root, navigate);
    else showProblem(error);
  }
}

addEventListener('hashchange', navigate);
navigate();
