<?php

declare(strict_types=1);

namespace Sudte\Exception;

/** What every failure of a call extends. */
abstract class SudteException extends \RuntimeException
{
}
