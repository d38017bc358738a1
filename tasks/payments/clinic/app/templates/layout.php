<!doctype html>
<html lang="en">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Willow Clinic</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="/clinic.css">
</head>
<body>
    <header><a href="/">Willow Clinic</a></header>
    <main><?= $content ?></main>
</body>
</html>
