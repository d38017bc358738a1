<h1><?= e($doctor['name']) ?></h1>
<p><?= e($doctor['department']) ?>, ¥<?= e($doctor['fee']) ?> a visit</p>
<form method="post" action="/appointments">
    <?php foreach ($doctor['free_slots'] as $slot): ?>
        <button name="slot_id" value="<?= e($slot['id']) ?>">Book <?= e($slot['starts_at']) ?></button>
    <?php endforeach ?>
</form>
