// Reloads the page of an appointment when its status has changed.
const POLL_INTERVAL_MS = 1000;

async function pollAppointment() {
  try {
    const response = await fetch(`/api${location.pathname}`);
    if (!response.ok) return;
    const appointment = await response.json();
    if (appointment.status !== document.getElementById('status').textContent) location.reload();
  } finally {
    setTimeout(pollAppointment, POLL_INTERVAL_MS);
  }
}

setTimeout(pollAppointment, POLL_INTERVAL_MS);
