<p role="alert"><?= e($detail) ?></p>
