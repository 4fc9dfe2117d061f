import { localised } from '../../../src-main/engine/locale.ts';

export const text = localised({
  en: {
    language: 'Language',
    demo: 'Try the demo',
    demoHint: 'A patient with a synthetic voice. It needs no passphrase and saves nothing.',
    back: 'Back',
    continue: 'Continue',

    welcome: 'Welcome',
    welcomeHint:
      'Choose a passphrase. It encrypts every record and recording, and they all stay on this computer.',
    passphrase: 'Passphrase',
    newPassphrase: 'New passphrase',
    repeatPassphrase: 'Repeat the passphrase',
    passphraseHint: (length: number) => `At least ${length} characters. Four unrelated words work well.`,
    tooShort: (length: number) => `Use at least ${length} characters.`,
    mismatch: 'The two passphrases differ.',

    keepKey: 'Keep your recovery key',
    keepKeyHint:
      'If you forget the passphrase, only this key opens your records: nobody can reset it for you. Write it down and keep it away from this computer.',
    recoveryKey: 'Recovery key',
    keyKept: 'I have put the recovery key in a safe place',
    copy: 'Copy',
    copied: 'Copied',
    start: 'Start',

    locked: 'Your records are locked',
    unlock: 'Unlock',
    forgot: 'Forgot the passphrase?',
    reset: 'Set a new passphrase',
    resetHint: 'Type the recovery key that you wrote down when you set up Prosodia.',
    usePassphrase: 'Use the passphrase instead',

    restore: 'Restore a backup',
    restoreHint: 'Brings back every patient as they were when the backup was made.',
    restoreWarning:
      'If your records are damaged, the backup fills the gaps and later work is kept where it can be read. Otherwise they go back to that moment. The present file is set aside, not deleted.',
    backup: 'Backup',
    findBackups: 'Choose the folder of backups…',
    findOtherBackups: 'Look in another folder…',
    restoreNow: 'Restore',
  },
  es: {
    language: 'Idioma',
    demo: 'Probar la demostración',
    demoHint: 'Un paciente con voz sintética, sin contraseña. No se guarda nada.',
    back: 'Atrás',
    continue: 'Continuar',

    welcome: 'Le damos la bienvenida',
    welcomeHint:
      'Elija una frase de contraseña. Cifra todos los registros y grabaciones, que se quedan en este equipo.',
    passphrase: 'Frase de contraseña',
    newPassphrase: 'Nueva frase de contraseña',
    repeatPassphrase: 'Repita la frase de contraseña',
    passphraseHint: (length) => `Al menos ${length} caracteres. Bastan cuatro palabras sin relación.`,
    tooShort: (length) => `Use al menos ${length} caracteres.`,
    mismatch: 'Las dos frases no coinciden.',

    keepKey: 'Guarde su clave de recuperación',
    keepKeyHint:
      'Si olvida la frase de contraseña, solo esta clave abre sus registros: nadie puede restablecerla por usted. Anótela y guárdela lejos de este equipo.',
    recoveryKey: 'Clave de recuperación',
    keyKept: 'He guardado la clave de recuperación en un lugar seguro',
    copy: 'Copiar',
    copied: 'Copiada',
    start: 'Empezar',

    locked: 'Sus registros están bloqueados',
    unlock: 'Desbloquear',
    forgot: '¿Olvidó la frase de contraseña?',
    reset: 'Cambiar la frase de contraseña',
    resetHint: 'Escriba la clave de recuperación que anotó al configurar Prosodia.',
    usePassphrase: 'Usar la frase de contraseña',

    restore: 'Restaurar una copia',
    restoreHint: 'Recupera todos los pacientes tal como estaban al hacer la copia de seguridad.',
    restoreWarning:
      'Si sus registros están dañados, la copia cubre los huecos y se conserva el trabajo posterior que pueda leerse. Si no, vuelven a ese momento. El archivo actual se aparta, no se elimina.',
    backup: 'Copia de seguridad',
    findBackups: 'Elegir la carpeta de copias…',
    findOtherBackups: 'Buscar en otra carpeta…',
    restoreNow: 'Restaurar',
  },
});
