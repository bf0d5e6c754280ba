<?php

// For programs that do not use Composer.

declare(strict_types=1);

spl_autoload_register(static function (string $class): void {
    $file = __DIR__ . '/src/' . strtr(substr($class, strlen('Sudte\\')), '\\', '/') . '.php';
    if (str_starts_with($class, 'Sudte\\') && is_file($file)) {
        require $file;
    }
});
