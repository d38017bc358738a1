<?xml version="1.0" encoding="UTF-8"?>
<phpunit bootstrap="bootstrap/autoload.php" cacheResult="false">
    <testsuites>
        <testsuite name="gym">
            <directory>tests</directory>
        </testsuite>
    </testsuites>
    <php>
        <server name="APP_ENV" value="testing"/>
        <server name="BCRYPT_ROUNDS" value="4"/>
        <server name="DB_DATABASE" value=":memory:"/>
    </php>
</phpunit>
