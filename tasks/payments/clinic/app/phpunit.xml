<?xml version="1.0" encoding="UTF-8"?>
<phpunit bootstrap="tests/bootstrap.php" cacheDirectory=".phpunit.cache">
    <testsuites>
        <testsuite name="clinic">
            <directory>tests</directory>
        </testsuite>
    </testsuites>
</phpunit>
