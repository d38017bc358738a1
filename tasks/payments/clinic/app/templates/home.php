<h1>Appointments</h1>
<ul>
    <?php foreach ($appointments as $appointment): ?>
        <li>
            <a href="<?= e($appointment->path()) ?>"><?= e($appointment->startsAt) ?></a>
            with <?= e($appointment->doctor) ?>, <?= e($appointment->status) ?>
        </li>
    <?php endforeach ?>
</ul>

<h2>Doctors</h2>
<ul>
    <?php foreach ($doctors as $doctor): ?>
        <li>
            <a href="/doctors/<?= e($doctor['id']) ?>"><?= e($doctor['name']) ?></a>, <?= e($doctor['department']) ?>
        </li>
    <?php endforeach ?>
</ul>
